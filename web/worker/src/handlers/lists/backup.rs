//! Creation and restoration of a backup of the user's lists and records.

use bukva_protocol::requests::lists::{Backup, CreateBackup, RestoreBackup, RestoreSummary};
use bukva_protocol::{Failure, from_js, to_storage_failure};

use super::blobs::to_read_failure;
use crate::{Context, Handler, storage};

impl Handler for CreateBackup {
    async fn handle_request(self, _: &Context) -> Result<Backup, Failure> {
        from_js(storage::create_backup(self.records.0, self.preferences.0).await.map_err(to_storage_failure)?)
    }
}

impl Handler for RestoreBackup {
    async fn handle_request(self, _: &Context) -> Result<RestoreSummary, Failure> {
        storage::is_backup(&self.0.0).await.map_err(to_read_failure)?;
        from_js(storage::restore_backup(&self.0.0).await.map_err(to_storage_failure)?)
    }
}

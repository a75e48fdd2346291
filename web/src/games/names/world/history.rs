//! Writes a world, and stores each write as a step that can be undone and redone.

use std::cell::RefCell;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::gesture::Gesture;
use super::rebase::rebase_step;
use super::stored_world::{WORLDS, World};
use crate::platform::codec::{DecodeError, Format, check_range, decode_link, encode_link};
use crate::platform::generate_seed;
use crate::platform::store::{Category, Collection, Record, Store};

pub static STEPS: Collection<Step> = Collection::new("names/world-steps", Category::Other);

/// The number of steps that are stored per world.
pub const MAX_STEPS: usize = 50;
const MAX_SNAPSHOT_BYTES: usize = 4 << 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Step {
    world_id: u32,
    id: u32,
    /// The world before and after the operation, each compressed as a link, and decoded only when the step is used.
    before: String,
    after: String,
    is_undone: bool,
}

impl Format for Step {
    fn validate(&self) -> Result<(), DecodeError> {
        check_range("before", self.before.len(), 0..=MAX_SNAPSHOT_BYTES)?;
        check_range("after", self.after.len(), 0..=MAX_SNAPSHOT_BYTES)
    }
}

impl Record for Step {
    fn get_key(&self) -> String {
        format!("{}/{}", self.world_id, self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

/// The error of a step that would overwrite a later edit.
#[derive(Debug, PartialEq)]
pub struct Conflict;

/// One editor's history of a world: the steps that were stored when it opened, and its own. It excludes later steps
/// from other tabs.
pub struct History {
    store: Store,
    world_id: u32,
    /// The world until its first write, if it was not stored when the editor opened.
    unsaved_world: RefCell<Option<Rc<World>>>,
    step_ids: RefCell<Vec<u32>>,
    /// The gesture that wrote the last step.
    last_gesture: RefCell<Option<Gesture>>,
}

pub fn list_stored_steps(store: &Store, world_id: u32) -> Vec<Rc<Step>> {
    store.open(&STEPS).list_by_prefix(&format!("{world_id}/"))
}

impl History {
    pub fn open(store: &Store, world_id: u32) -> Self {
        let step_ids = list_stored_steps(store, world_id).iter().map(|step| step.id).collect();
        Self {
            store: store.clone(),
            world_id,
            unsaved_world: RefCell::default(),
            step_ids: RefCell::new(step_ids),
            last_gesture: RefCell::default(),
        }
    }

    /// Lets the first write store `world`, if it is not stored yet.
    pub fn with_initial_world(self, world: &Rc<World>) -> Self {
        self.unsaved_world.replace(self.get_world().is_none().then(|| world.clone()));
        self
    }

    /// Returns the current world, or `None` if it was deleted.
    pub fn get_world(&self) -> Option<Rc<World>> {
        self.store.open(&WORLDS).get(&self.world_id.to_string()).or_else(|| self.unsaved_world.borrow().clone())
    }

    fn list_steps(&self) -> Vec<Rc<Step>> {
        let mut steps = list_stored_steps(&self.store, self.world_id);
        steps.retain(|step| self.step_ids.borrow().contains(&step.id));
        steps
    }

    fn find_step(&self, direction: Direction) -> Option<Rc<Step>> {
        let mut steps = self.list_steps().into_iter();
        match direction {
            Direction::Undo => steps.rfind(|step| !step.is_undone),
            Direction::Redo => steps.find(|step| step.is_undone),
        }
    }

    pub fn has_step(&self, direction: Direction) -> bool {
        self.find_step(direction).is_some()
    }

    /// Stores `world` and its step. Consecutive writes of one `gesture` share a step.
    pub fn commit_world(&self, world: World, gesture: Option<Gesture>) {
        let Some(old_world) = self.get_world() else { return };
        self.unsaved_world.take();
        let after = encode_link(&world);
        // An incomplete world is not a state to return to.
        if !self.store.open(&WORLDS).put(world) || old_world.pending.is_some() {
            return;
        }
        let steps = self.store.open(&STEPS);
        for step in self.list_steps().iter().filter(|step| step.is_undone) {
            steps.remove(&step.get_key());
        }
        let before = encode_link(&*old_world);
        let continues_gesture = self.last_gesture.replace(gesture) == gesture && gesture.is_some();
        let step = match self.find_step(Direction::Undo).filter(|step| continues_gesture && step.after == before) {
            Some(step) => Step { after, ..Step::clone(&step) },
            None => Step { world_id: self.world_id, id: generate_seed(), before, after, is_undone: false },
        };
        if step.before == step.after {
            steps.remove(&step.get_key());
            self.last_gesture.take();
            return;
        }
        if !self.step_ids.borrow().contains(&step.id) {
            self.step_ids.borrow_mut().push(step.id);
        }
        steps.put(step);
        for step in list_stored_steps(&self.store, self.world_id).iter().rev().skip(MAX_STEPS) {
            steps.remove(&step.get_key());
        }
    }

    /// Undoes or redoes one step, if there is one.
    pub fn apply_step(&self, direction: Direction) -> Result<(), Conflict> {
        let Some((step, current)) = self.find_step(direction).zip(self.get_world()) else { return Ok(()) };
        let steps = self.store.open(&STEPS);
        let (Ok(before), Ok(after)) = (decode_link(&step.before), decode_link(&step.after)) else {
            steps.remove(&step.get_key());
            return self.apply_step(direction);
        };
        let is_undo = direction == Direction::Undo;
        let (from, to) = if is_undo { (after, before) } else { (before, after) };
        self.store.open(&WORLDS).put(rebase_step(&from, &to, &current).ok_or(Conflict)?);
        steps.update(&step.get_key(), |step| step.is_undone = is_undo);
        self.last_gesture.take();
        Ok(())
    }
}

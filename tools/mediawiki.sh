#!/usr/bin/env bash
# A real MediaWiki for the import tests, on loopback only.
#   tools/mediawiki.sh install       installs PHP and MediaWiki if they are missing
#   tools/mediawiki.sh serve DUMP    serves the pages of an XML dump on a free port, which PHP prints
set -euo pipefail
cd "$(dirname "$0")/.."

install_directory="$PWD/.tools/mediawiki"
source_directory="${MEDIAWIKI:-$install_directory/package/usr/share/mediawiki}"

exit_with_error() { echo "mediawiki: $1" >&2; exit 1; }
run_as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
# run_with_apt COMMAND... runs an apt command, and retries it after `apt-get update` if it fails.
run_with_apt() {
  command -v apt-get >/dev/null ||
    exit_with_error "install PHP with sqlite, mbstring, xml and intl, and set MEDIAWIKI to a MediaWiki directory"
  "$@" || { run_as_root apt-get update -qq && "$@"; }
}
has_php() {
  php -r 'foreach (["pdo_sqlite", "mbstring", "xml", "intl"] as $name) extension_loaded($name) || exit(1);' 2>/dev/null
}

install_mediawiki() {
  has_php || run_with_apt run_as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends php-cli php-sqlite3 php-mbstring php-xml php-intl
  [ -f "$source_directory/api.php" ] && return
  # The package is extracted, not installed, since installing it would start a web server.
  mkdir -p "$install_directory"
  (cd "$install_directory" && run_with_apt apt-get download -qq mediawiki mediawiki-classes)
  for package in "$install_directory"/*.deb; do dpkg-deb -x "$package" "$install_directory/package"; done
  rm "$install_directory"/*.deb
}

# create_wiki DIRECTORY DUMP creates a Russian wiki in DIRECTORY and imports the XML file DUMP.
create_wiki() {
  rm -rf "$1" && mkdir -p "$1"
  php "$source_directory/maintenance/install.php" --dbtype sqlite --dbpath "$1/db" --confpath "$1" \
    --scriptpath "" --lang ru --server http://127.0.0.1 --skins Vector \
    --pass "$(php -r 'echo bin2hex(random_bytes(16));')" Wiki Admin
  cat >>"$1/LocalSettings.php" <<'PHP'
$wgJobRunRate = 0;
$wgPingback = false;
$wgCacheDirectory = __DIR__ . "/cache";
// With SQLite's default synchronous writes, the import takes many minutes.
$wgDBservers = [[
  "type" => "sqlite", "dbname" => $wgDBname, "dbDirectory" => $wgSQLiteDataDir, "load" => 1,
  "variables" => ["synchronous" => "OFF"],
]];
PHP
  php -r '(new PDO("sqlite:$argv[1]"))->exec("PRAGMA journal_mode=wal");' "$1/db/my_wiki.sqlite"
  export MW_CONFIG_FILE="$1/LocalSettings.php"
  php "$source_directory/maintenance/importDump.php" "$2"
  touch "$1/ready"
}

serve_wiki() {
  local wiki_directory
  wiki_directory="$install_directory/wiki-$(cksum <"$1" | cut -d' ' -f1)"
  [ -f "$wiki_directory/ready" ] || create_wiki "$wiki_directory" "$1" >&2
  MW_CONFIG_FILE="$wiki_directory/LocalSettings.php" exec php -S 127.0.0.1:0 -t "$source_directory"
}

case "${1:-}" in
  install) install_mediawiki ;;
  serve) install_mediawiki && serve_wiki "${2:?DUMP must be the path of an XML dump}" ;;
  *) exit_with_error "usage: tools/mediawiki.sh install | serve DUMP" ;;
esac

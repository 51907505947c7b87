# shellcheck shell=bash
# What the commands in this folder share: finding the packages, and building.

source_dir=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

say() {
  printf '%s\n' "$*" >&2
}

die() {
  say "${0##*/}: $*"
  exit 1
}

has_program() {
  command -v "$1" > /dev/null
}

has_debian_package() {
  dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2> /dev/null | grep -qx installed
}

passes_probe() {
  local wanted=${1#*:}

  case $1 in
    program:*) has_program "$wanted" ;;
    module:*) pkg-config --exists "${wanted/>=/ >= }" 2> /dev/null ;;
    *) true ;;
  esac
}

# Prints "package probe purpose" for each row of packages.txt in one of the given groups.
list_packages() {
  local group row

  while read -r group row; do
    if [[ -n $group && " $* " == *" $group "* ]]; then
      printf '%s\n' "$row"
    fi
  done < "$source_dir/build-aux/packages.txt"
}

install_debian_packages() {
  local package purpose missing=() as_root=()

  while read -r package _ purpose; do
    has_debian_package "$package" && continue
    ((${#missing[@]} > 0)) || say "These packages are missing:"
    say "$(printf '  %-20s %s' "$package" "$purpose")"
    missing+=("$package")
  done < <(list_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  if (($(id -u) != 0)); then
    has_program sudo || die "there is no sudo here. As root, run: apt-get install ${missing[*]}"
    say "Installing them with sudo."
    as_root=(sudo)
  else
    say "Installing them."
  fi
  # One unreachable source fails the update, though the packages may well come from another.
  "${as_root[@]}" apt-get update -qq || say "Not every package list could be updated."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -q --yes --no-install-recommends -o DPkg::Lock::Timeout=120 "${missing[@]}" >&2 \
    || die "could not install: ${missing[*]}"
}

name_what_is_missing() {
  local package probe purpose count=0

  while read -r package probe purpose; do
    passes_probe "$probe" && continue
    ((count++ > 0)) || say "These are missing or too old:"
    say "  $purpose (${probe#*:}; in Debian, $package)"
  done < <(list_packages "$@")
  ((count == 0)) || die "install them with this system's package manager, and try again"
}

# Makes sure of the given groups of packages.txt.
require_packages() {
  if has_program apt-get && has_program dpkg-query; then
    install_debian_packages "$@"
  fi
  # After apt too: an older Debian or Ubuntu has the packages, but not the versions.
  name_what_is_missing "$@"
}

# Usage: build FOLDER [MESON OPTION…]
# The options count when FOLDER is first set up. Meson's report is shown only if that fails.
build() {
  local build_dir=$1 report
  shift

  if [[ ! -f $build_dir/build.ninja ]]; then
    say "Setting up $build_dir"
    report=$(meson setup "$@" "$build_dir" "$source_dir" 2>&1) || die "$report"
  fi
  ninja -C "$build_dir" >&2 || die "the build failed"
}

# Prints a package's maintainer as Debian wants it: "Name <address>".
find_maintainer() {
  case ${DEBEMAIL:-} in
    '')
      git -C "$source_dir" log -1 --no-show-signature --format='%aN <%aE>' 2> /dev/null | grep '. <.*@' \
        || die "the package needs a maintainer, and no commit names one: set DEBEMAIL and DEBFULLNAME"
      ;;
    ?*' <'*'>') printf '%s\n' "${DEBFULLNAME:-${DEBEMAIL% <*}} <${DEBEMAIL##*<}" ;;
    *) printf '%s\n' "${DEBFULLNAME:-The Ninefold authors} <$DEBEMAIL>" ;;
  esac
}

# Usage: tally FAILURES [LOG OF MESON TEST…]
# Prints "N passed, N failed[, N skipped]" for the cases in the logs, each once however many builds
# ran it. A program that died counts as a failure, and so do the given FAILURES from elsewhere.
tally() {
  awk -v failed="$1" '
    function record(name, outcome) {
      if (outcomes[program, name] != "failed")
        outcomes[program, name] = outcome
      if (outcome == "failed")
        explained = 1
    }
    /^test: / { $1 = ""; program = $0; explained = 0 }
    /^result: / { died = $0 !~ /exit status (0|77)$/ }
    /^(not )?ok [0-9]+ (- .* )?# SKIP/ { record($1 == "ok" ? $2 : $3, "skipped"); next }
    /^ok [0-9]+/ { record($2, "passed") }
    /^not ok [0-9]+/ { record($3, "failed") }
    /^=+$/ { if (died && !explained) record("exit", "failed"); died = 0 }
    END {
      for (key in outcomes)
        counts[outcomes[key]]++
      printf "%d passed, %d failed", counts["passed"], counts["failed"] + failed
      print counts["skipped"] ? ", " counts["skipped"] " skipped" : ""
    }
  ' "${@:2}" < /dev/null
}

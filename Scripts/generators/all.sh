# shellcheck shell=bash
# Loads all that the generators share. Source Scripts/common.sh first.
source Scripts/generators/changes.sh
source Scripts/generators/feature-list.sh
source Scripts/generators/names.sh
source Scripts/generators/nouns.sh
source Scripts/generators/render.sh

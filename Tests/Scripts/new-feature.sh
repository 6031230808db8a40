# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets $app_title.
# What Scripts/new-feature refuses and what it writes. The part `scaffolds` builds and tests that.

for name in probe 9Lives 'Probe List' Übung; do
    refuses "letters and digits" Scripts/new-feature "$name"
done
refuses "keyword" Scripts/new-feature Protocol
refuses "built-in command" Scripts/new-feature Doctor
refuses "built-in command" Scripts/new-feature Config
for name in CoreUI CZlib Czlib App "$app_title"; do
    refuses "has that name" Scripts/new-feature "$name"
done
refuses "module" Scripts/new-feature Foundation
refuses "type of that name" Scripts/new-feature Data
refuses "type in Core" Scripts/new-feature Table

refuses "needs a noun" Scripts/new-feature Probe --entity
refuses "needs --entity" Scripts/new-feature Probe --plural Mice
refuses "letters and digits" Scripts/new-feature Probe --entity 'a/b'
refuses "keyword" Scripts/new-feature Probe --entity Case
refuses "keyword" Scripts/new-feature Probe --entity Lesson --plural Class
refuses "try ProbeTask*type of that name" Scripts/new-feature Probe --entity Task
refuses "type in Core" Scripts/new-feature Probe --entity Card
refuses "CSVRow clashes" Scripts/new-feature Probe --entity CSV
refuses "nested type" Scripts/new-feature Probe --entity Event
refuses "twice" Scripts/new-feature Probe --entity Feed --remote
says "write  Features/Probe/ProbeFlow.swift" Scripts/new-feature Probe --dry-run
is_clean

# The graph is drawn last, so without its page the generator fails after it has written the rest.
rm docs/architecture.md
refuses "left everything as it was" Scripts/new-feature Probe
git checkout -q docs/architecture.md
is_clean
[ ! -e Features/Probe ] || fail "an empty folder was left"

Scripts/new-feature Cellar --entity "wine bottle" >/dev/null
says "App/FeatureList.swift?Package.swift?docs/architecture.md" git diff --name-only
has_no 'entry|entries|template' Features/Cellar Tests/CellarTests docs/commands/cellar.md
says "CREATE TABLE wine_bottles" cat Features/Cellar/data/CellarMigrations.swift
says "Add a wine bottle.*Delete wine bottles." cat docs/commands/cellar.md
says "var wineBottles =" cat Features/Cellar/presentation/list/WineBottleListReducer.swift
refuses "has that name" Scripts/new-feature CELLAR

Scripts/new-feature Reading --entity=Reference >/dev/null
says "CREATE TABLE stored_references" cat Features/Reading/data/ReadingMigrations.swift

# form_of FUNCTION NAME
form_of() {
    bash -c 'source Scripts/common.sh; source Scripts/generators/nouns.sh; echo "[$("$@")]"' \
        bash "$@"
}
for pair in Box=Boxes Story=Stories Day=Days Match=Matches; do
    says "[[]${pair#*=}]" form_of plural_of "${pair%=*}"
done
for pair in Apple=an Hour=an RSSFeed=an Umbrella=an User=a URLList=a Bottle=a; do
    says "[[]${pair#*=}]" form_of article_of "${pair%=*}"
done
says "[[]TV show]" form_of prose_of TVShow
says "[[]tvShow]" form_of identifier_of TVShow

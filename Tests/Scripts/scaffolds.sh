# shellcheck shell=bash
# shellcheck disable=SC2154 # Tests/Scripts/run sets $app_command.
# Generated features pass their own tests and work, whatever they are called. So does the feature
# that docs/adding-a-feature.md leads to. All are written first, so that each is built once.

long_name=RemoteProbeWithANameThatIsFarTooLongForATitle
Scripts/new-feature Probe --entity Series --plural Series >/dev/null
Scripts/new-screen Probe YearReport >/dev/null
Scripts/new-feature $long_name --remote --entity AnnualInspectionReportSummary >/dev/null
Scripts/new-feature Notes >/dev/null
git add -A

# shellcheck disable=SC2016 # The backticks are Markdown's.
sed -n '/^```diff/,/^```$/p' docs/adding-a-feature.md | patch -p1 --fuzz=0 --silent
swift format lint --strict --recursive --parallel Package.swift App/FeatureList.swift Features \
    Tests/ProbeTests Tests/${long_name}Tests Tests/NotesTests

for feature in $long_name notes; do
    without_warnings Scripts/test "$feature"
done
Scripts/check-layers

# Only the guide has added a command, so the other pages are as the template wrote them.
without_warnings Scripts/generate-docs
changed_pages=$(git diff --name-only docs)
[ "$changed_pages" = docs/commands/notes.md ] || fail "these pages were stale: $(git diff docs)"

executable=.build/debug/$app_command
says "Added 'Ferns'" "$executable" notes add Ferns
says "Ferns" "$executable" notes </dev/null
says "Notes*1 entry" "$executable" </dev/null

# A feature is tested, previewed and run alone, even while another does not compile.
echo "not Swift" >Features/Notes/ui/Broken.swift
echo "not Swift" >App/Broken.swift
without_warnings Scripts/test probe
has_no "records this frame" Tests/ProbeTests
refuses "Choose from" Scripts/test nothing
refuses "No test ran" Scripts/test probe --filter nothing

says "detail: full*Water on Sundays.*list: empty*no series yet*year-report" Scripts/preview probe
says "year-report: failed*The disk is full." Scripts/preview Probe YearReport
refuses "Choose from: detail, list, year-report." Scripts/preview Probe nothing
refuses "Choose from" Scripts/preview nothing

rm App/Broken.swift
says "Added 'Ivy'" Scripts/run --only probe add Ivy
says "Ivy*Probe ? Year report" Scripts/run --only Probe <<<r
refuses "notes" ".build/debug/$app_command-only" notes list
refuses "Choose from" Scripts/run --only nothing

# shellcheck shell=bash
# What Scripts/new-screen refuses and what it writes. The part `scaffolds` builds and tests that.

Scripts/new-feature Probe >/dev/null
says "The key s opens it" Scripts/new-screen probe Stats
says "The key t opens it" Scripts/new-screen probe Streaks
git add -A

refuses "Usage" Scripts/new-screen Probe
refuses "Choose from: Probe" Scripts/new-screen Nothing Stats
refuses "letters and digits" Scripts/new-screen Probe 'year report'
refuses "keyword" Scripts/new-screen Probe Import
refuses "such a screen already" Scripts/new-screen Probe Stats
refuses "such a screen already" Scripts/new-screen Probe Detail
refuses "has that name already" Scripts/new-screen Probe Edit
refuses "type in Core" Scripts/new-screen Probe Palette
refuses "twice" Scripts/new-screen Probe EntryList

# The route is added last, so without the switch the generator fails after it has written the rest.
reducer=Features/Probe/presentation/list/EntryListReducer.swift
git show ":$reducer" | grep -v 'switch event' >$reducer
git add -A
refuses "left everything as it was" Scripts/new-screen Probe Trends
git diff --quiet || fail "a file was left changed"
has_no trends Features Tests/ProbeTests

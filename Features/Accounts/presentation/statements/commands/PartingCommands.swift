import CorePresentation

/// The commands that show and take apart what imports and pairing have joined.
struct PartingCommands {
    let listMatches: ListMatchesUseCase
    let unmatchEntries: UnmatchUseCase
    let unpairTransfers: UnpairUseCase

    var all: [Command] { [unpair, matches, unmatch] }

    private var unpair: Command {
        Command(
            "unpair",
            "Part a transfer into two ordinary transactions.",
            examples: ["unpair 12"],
            Argument(each: "ID", "Either side of the transfer.", .number()),
            Flag.yes
        ) { ids, yes in
            try await Report.change(yes: yes) { consent in
                await unpairTransfers.execute(ids, consent: consent)
            }
        }
    }

    private var matches: Command {
        Command("matches", "Show your entries that imports have matched to a bank's row.") {
            let matches = try await listMatches.execute().get()
            return Report(Self.table(of: matches), json: matches.json)
        }
    }

    private var unmatch: Command {
        Command(
            "unmatch",
            "Part an entry from the bank's row that it was taken for, and add that row.",
            examples: ["unmatch 4"],
            Argument(each: "ID", "As `matches` shows it.", .number()),
            Flag.yes
        ) { ids, yes in
            try await Report.change(yes: yes) { consent in
                let result = await unmatchEntries.execute(ids, consent: consent)
                return result.map { $0.map(\.objectOrList) }
            }
        }
    }

    private static func table(of matches: [EntryMatch]) -> String {
        let rows = matches.map(MatchRow.init).map { row in
            let entry = row.entry
            return [entry.id, entry.date, entry.payee, row.bankDate, row.bankText, entry.amount]
        }
        let table = TextTable(.right("ID"), "Entered", "", "At the bank", "", .right("Amount"))
        return table.text(rows, empty: "No import has matched one of your entries.")
    }
}

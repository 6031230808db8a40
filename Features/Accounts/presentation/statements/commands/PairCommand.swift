import CorePresentation

/// The command that lists and joins likely transfers.
struct PairCommand {
    let findTransfers: FindTransfersUseCase
    let pairTransfers: PairTransfersUseCase

    var command: Command {
        Command(
            "pair",
            "List the likely transfers between statements, or join two transactions as one.",
            examples: ["pair", "pair 12 31", "pair --all"],
            Argument(each: "ID", "The two sides of a transfer.", .number(), isRequired: false),
            Flag("all", "Join every likely transfer."),
            Flag.yes
        ) { ids, pairsAll, yes in
            if ids.count == 2, !pairsAll {
                return try await pair([TransferSides(first: ids[0], second: ids[1])], yes: yes)
            }
            guard ids.isEmpty else { throw UsageError("Give two ids, or --all, or nothing.") }

            let likely = try await findTransfers.execute().get()
            return pairsAll ? try await pair(likely.map(\.sides), yes: yes) : list(likely)
        }
    }

    private func pair(_ transfers: [TransferSides], yes: Bool) async throws -> Report {
        try await Report.change(yes: yes) { consent in
            let result = await pairTransfers.execute(transfers, consent: consent)
            return result.map { outcome in
                outcome.map { count -> JSON in ["paired": count] }
            }
        }
    }

    private func list(_ transfers: [LikelyTransfer]) -> Report {
        let rows = transfers.map { transfer in
            let row = TransferRow(transfer)
            let ids = "\(transfer.sent.id) \(transfer.received.id)"
            return [ids, row.date, row.amount, row.from, row.to]
        }
        let objects = transfers.map { transfer -> JSON in
            ["sent": transfer.sent, "received": transfer.received]
        }
        let table = TextTable("IDs", "Date", .right("Amount"), "From", "To")
        return Report(
            table.text(rows, empty: "There are no likely transfers."),
            json: JSON(objects)
        )
    }
}

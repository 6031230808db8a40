import CoreDomain
import CorePresentation

/// The command that shows the review, and accepts what is beyond doubt in it.
struct ReviewCommand {
    let getReview: GetReviewUseCase
    let acceptReview: AcceptReviewUseCase

    var command: Command {
        Command(
            "review",
            "Show what an import has left to do: categories, transfers and closing balances.",
            examples: ["review", "review --apply --reconcile"],
            Flag("apply", "Give the confident categories, and pair the confident transfers."),
            Flag("reconcile", "Reconcile each account that agrees with its imported statement."),
            Flag.yes
        ) { applies, reconciles, yes in
            let items = try await getReview.execute().get().items
            guard applies || reconciles else {
                return Report(table(of: items), json: json(of: items))
            }

            let chosen = items.filter { item in
                (applies && item.isConfident) || (reconciles && item.agreesWithStatement)
            }
            return try await Report.change(yes: yes) { consent in
                await acceptReview.execute(chosen, consent: consent)
            }
        }
    }

    private func table(of items: [ReviewItem]) -> String {
        let cells = items.map(ReviewRow.init).map { row in
            [row.kind.rawValue, row.subject, row.count, row.amount, row.proposal]
        }
        let table = TextTable("Step", "For", .right("Rows"), .right("Amount"), "Proposal")
        let text = table.text(cells, empty: "There is nothing to review.")
        return items.isEmpty ? text : "\(text)\n\n\(ReviewTally(items).text)"
    }

    private func json(of items: [ReviewItem]) -> JSON {
        var groups: [PayeeGroup] = []
        var transfers: [TransferProposal] = []
        var balances: [ClosingCheck] = []
        for item in items {
            switch item {
            case .payee(let group): groups.append(group)
            case .transfer(let proposal): transfers.append(proposal)
            case .balance(let check): balances.append(check)
            }
        }
        return ["payees": groups, "transfers": transfers, "balances": balances]
    }
}

import CoreDomain
import CorePresentation

extension RemoteAccountList {
    var report: Report {
        let table = TextTable(.right("#"), "Account", "Bank", .right("Balance"), "Linked to")
        let rows = zip(1..., accounts).map { number, remote in
            [
                "\(number)", remote.name, remote.bank, remote.balanceText,
                linkedNames[remote.id] ?? "",
            ]
        }
        return Report(
            table.text(rows, empty: "The server has no accounts."),
            json: JSON(accounts.map(json)),
            warnings: messages.map(\.text)
        )
    }

    private func json(for remote: RemoteAccount) -> JSON {
        [
            "id": remote.id.account,
            "name": remote.name,
            "bank": remote.bank,
            "currency": remote.currency.code,
            "balance": remote.balance?.amount,
            "linked_to": linkedNames[remote.id],
        ]
    }
}

extension RemoteAccount {
    var balanceText: String {
        balance?.amount.description ?? "? \(currency.code)"
    }
}

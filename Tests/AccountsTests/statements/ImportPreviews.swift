import CorePresentation
import TestSupport
import Testing

@testable import Accounts

extension AccountsPreviews {
    @Test func importOne() throws {
        let statement = try read("Datum;Empfänger;Betrag;Filiale\n13.03.2026;Bakery;-4,20;Harbour")
        let columns = statement.columns.columns.map(ImportViewState.FileColumn.init)
        let tabs = [
            ImportViewState.Tab(list: .newRows, title: "1 new row"),
            ImportViewState.Tab(list: .columns, title: "4 columns"),
        ]
        let title = "Import into Checking"
        let roles = ImportViewState(
            title: title,
            content: .columns(.sample(columns)),
            heading: "To import: 1 new (-4.20 USD).",
            proceedLabel: "import",
            tabs: tabs,
            selectedTab: 1,
            nextTab: tabs[0],
            offersRoleChange: true
        )
        let message = StatementProblem.noTransactions.message
        let failed = ImportViewState(title: title, content: .failed(message))

        try Preview.check(
            "import-one",
            [
                Preview("columns", ImportView(state: roles)),
                Preview("wide", size: .wide, ImportView(state: roles)),
                Preview("failed", ImportView(state: failed)),
            ]
        )
    }
}

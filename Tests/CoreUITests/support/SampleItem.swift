import CorePresentation
import CoreUI

/// A numbered row for tests of tables.
struct SampleItem: Identifiable, Equatable {
    let id: Int

    var name: String { "Item \(id)" }
    var amount: String { "\(id).00" }

    static func table(of rows: Rows<SampleItem>) -> Table<SampleItem> {
        Table(rows, empty: EmptyState("None.")) {
            Column("Name", \.name, .fill)
            Column("Sum", \.amount, .right)
        }
    }
}

import CoreUI

/// Draws the tags, and how many transactions have each.
struct TagsView: View {
    let state: TagsViewState

    var title: String { "Tags" }

    var body: [any Element] {
        SplitView(detailTitle: state.rows.selected?.name) {
            Table(state.rows, empty: emptyState) {
                Column("Tag", \.name, .fill)
                Column("Transactions", \.transactionCount, .right)
            }
        } detail: {
            Loaded(transactions: state.transactions)
        }
    }

    var bindings: [Binding<TagsEvent>] {
        let hasRows = !state.rows.isEmpty
        Binding(.enter, "transactions", .showTransactionsTapped, inFooter: hasRows)
        Binding("e", "rename", .renameTapped, inFooter: hasRows)
        Binding("d", "remove", .removeTapped, inFooter: hasRows)
        Binding.marks(state.rows, TagsEvent.list)
        Binding.list(state.rows, TagsEvent.list)
        Binding<TagsEvent>.copy(state.rows, as: \.copyText)
    }

    private var emptyState: EmptyState {
        EmptyState("There are no tags yet.", advice: "In a register, press # to tag a transaction.")
    }
}

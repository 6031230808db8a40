import CoreUI

/// Draws what is left to do after an import, with the transactions behind the selected item.
struct ReviewView: View {
    /// A transfer has two sides, and both must be seen before it is paired.
    private static let linesBelowList = 2

    let state: ReviewViewState

    var title: String { "Review" }

    var body: [any Element] {
        if !state.rows.isEmpty {
            Text(state.tally.text, .strong)
        }
        Responsive { room in
            SplitView(detailTitle: state.rows.selected?.subject) {
                table
            } detail: {
                Paragraph((state.rows.selected?.explanation ?? "") + "\n")
                for line in state.rows.selected?.lines ?? [] {
                    stack(for: line)
                }
            }
            if let row = state.rows.selected, !room.fitsSidePane {
                box(for: row)
            }
        }
    }

    var bindings: [Binding<ReviewEvent>] {
        if state.tally.confident > 0 {
            Binding("A", "accept \(state.tally.confident) confident", .acceptConfidentTapped)
        }
        if state.tally.agreeing > 0 {
            Binding("r", "reconcile \(state.tally.agreeing) agreeing", .reconcileAgreeingTapped)
        }
        if let row = state.rows.selected {
            bindings(for: row)
        }
        Binding("c", "categorise row by row", .linkTapped(.queue), inFooter: false)
        Binding("p", "show all likely transfers", .linkTapped(.transfers), inFooter: false)
        Binding.marks(state.rows, ReviewEvent.list)
        Binding.list(state.rows, ReviewEvent.list)
        Binding<ReviewEvent>.copy(state.rows, as: \.copyText)
    }

    private var table: some Element {
        Table(state.rows, empty: emptyState) {
            Column("Step", \.kind.rawValue) { _ in .muted }
            Column("For", \.subject, .fill)
            Column("Rows", \.count, .right) { _ in .muted }
            Column("Amount", \.amount, .right)
            Column("Proposal", \.proposal, style: \.style)
        }
    }

    private var emptyState: EmptyState {
        EmptyState(
            "There is nothing to review.",
            advice: "Every transaction has a category, and all that has cleared is reconciled."
        )
    }

    /// It has one height for every row, so that the list stands still.
    private func box(for row: ReviewRow) -> some Element {
        Border {
            Frame(height: .cells(Self.linesBelowList)) {
                if row.lines.isEmpty {
                    Paragraph(row.explanation)
                }
                for line in row.lines.prefix(Self.linesBelowList) {
                    stack(for: line)
                }
            }
        }
    }

    private func stack(for line: ReviewRow.Line) -> HStack {
        HStack {
            Text(line.date, .muted)
            Frame(width: .fill) { Text(line.payee) }
            Text(line.amount)
        }
    }

    @ListBuilder<Binding<ReviewEvent>>
    private func bindings(for row: ReviewRow) -> [Binding<ReviewEvent>] {
        switch row.kind {
        case .category:
            Binding(" ", "accept", .acceptTapped, inFooter: row.isAcceptable)
            Binding(.enter, "type a category", .openTapped)
            Binding("R", "rule", .makeRuleTapped)
        case .transfer:
            Binding(" ", "pair", .acceptTapped)
            Binding(.enter, "pair", .openTapped, inFooter: false)
        case .balance:
            Binding(" ", "reconcile", .acceptTapped, inFooter: row.isAcceptable)
            Binding(.enter, "compare row by row", .openTapped)
        }
    }
}

extension ReviewRow {
    fileprivate var style: Style {
        switch standing {
        case .sure: .good
        case .unsure: .warning
        case .missing: .muted
        case .wrong: .bad
        }
    }
}

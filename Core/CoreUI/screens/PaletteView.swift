import CorePresentation

/// The view of the palette: what was typed, and below it the actions, screens and things that fit.
package struct PaletteView: View {
    private let state: PaletteViewState

    package init(state: PaletteViewState) {
        self.state = state
    }

    package var title: String {
        "Go to"
    }

    package var body: [any Element] {
        let empty = EmptyState(state.isSearching ? "" : "Nothing has that name.")

        HStack(spacing: 1) {
            Text(":", .accent)
            TextField(state.query, hint: "An action, a screen, or anything of yours")
        }
        Frame(height: 1)
        Table(state.entries, empty: empty) {
            Column<PaletteEntry>("", \.shortcut, .right) { _ in .accent }
            Column<PaletteEntry>("", \.title)
            Column<PaletteEntry>("", \.detail, .fill) { _ in .muted }
            Column<PaletteEntry>("", \.source) { _ in .muted }
        }
        for remark in state.remarks {
            Paragraph(remark, .muted)
        }
    }

    package var bindings: [Binding<PaletteEvent>] {
        Binding.text(PaletteEvent.queryEdited)
        Binding(.enter, "go", PaletteEvent.chooseTapped)
        Binding.move(PaletteEvent.moved)
        Binding(.escape, "close", PaletteEvent.closeTapped)
        Binding(.control("p"), "close", PaletteEvent.closeTapped, inFooter: false)
    }
}

import CoreUI

struct DetailsView: View {
    let state: DetailsViewState

    var title: String { state.title }

    var body: [any Element] {
        Loaded(state.content) { content in
            Scroll(offset: state.offset) {
                Paragraph(content.title, .strong)
                Paragraph(content.headline, .muted)
                if !content.overview.isEmpty { Paragraph("\n" + content.overview) }
                Frame(height: 1)
                Border("You") { history(content) }
                for credit in content.credits {
                    HStack {
                        Frame(width: 11) { Text(credit.label, .muted) }
                        Paragraph(credit.text)
                    }
                }
            }
            if !content.attribution.isEmpty { Paragraph(content.attribution, .muted) }
        }
        if !state.problem.isEmpty { Paragraph(state.problem, .warning) }
    }

    var bindings: [Binding<DetailsEvent>] {
        let viewings = state.content.value?.viewings.count ?? 0
        Binding.movie(
            watchlist: state.isOnWatchlist ? "off watchlist" : "watchlist",
            DetailsEvent.act
        )
        if viewings > 0 {
            Binding("e", "edit", DetailsEvent.edit)
            Binding("d", "delete", DetailsEvent.askToRemove)
        }
        if viewings > 1 { Binding(.tab, "next viewing", DetailsEvent.nextViewing) }
        Binding("m", "merge with the same film listed twice", DetailsEvent.merge, inFooter: false)
        Binding.move(DetailsEvent.scrolled)
    }

    @ListBuilder<any Element>
    private func history(_ content: DetailsViewState.Content) -> [any Element] {
        content.status.isEmpty
            ? Text("Not seen yet. Press l to log a viewing, or a to save it for later.", .muted)
            : Text(content.status, .accent)
        for viewing in content.viewings {
            Text(
                (viewing.isSelected ? "› " : "  ") + viewing.headline,
                viewing.isSelected ? .strong : .plain
            )
            if !viewing.note.isEmpty {
                Paragraph("  " + viewing.note.replacing("\n", with: "\n  "), .muted)
            }
        }
    }
}

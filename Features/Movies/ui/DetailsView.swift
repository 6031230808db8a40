import CoreUI

/// One film, with the user's rating and viewings of it.
struct DetailsView: View {
    /// This fits the longest label, which is "Directed by".
    private static let labelWidth: Frame.Length = 11

    let state: DetailsViewState

    var title: String { state.title }

    var body: [any Element] {
        Loaded(state.content) { content in
            Scroll(offset: state.offset) {
                Paragraph(content.title, .strong)
                Paragraph(content.headline, .muted)
                if !content.overview.isEmpty {
                    Paragraph("\n" + content.overview)
                }
                Frame(height: 1)
                Border("You") { history(content) }
                for credit in content.credits {
                    HStack {
                        Frame(width: Self.labelWidth) { Text(credit.label, .muted) }
                        Paragraph(credit.text)
                    }
                }
            }
            if !content.attribution.isEmpty {
                Paragraph(content.attribution, .muted)
            }
        }
        if !state.problem.isEmpty {
            Paragraph(state.problem, .warning)
        }
    }

    var bindings: [Binding<DetailsEvent>] {
        let viewingCount = state.content.value?.viewings.count ?? 0
        Binding.movie(
            watchlist: state.isOnWatchlist ? "off watchlist" : "watchlist",
            DetailsEvent.actionTapped
        )
        if viewingCount > 0 {
            Binding("e", "edit", DetailsEvent.editTapped)
            Binding("d", "delete", DetailsEvent.deleteTapped)
        }
        if viewingCount > 1 {
            Binding(.tab, "next viewing", DetailsEvent.nextViewingTapped)
        }
        Binding(
            "m",
            "merge with the same film listed twice",
            DetailsEvent.mergeTapped,
            inFooter: false
        )
        Binding.move(DetailsEvent.scrolled)
    }

    @ListBuilder<any Element>
    private func history(_ content: DetailsViewState.Content) -> [any Element] {
        if content.status.isEmpty {
            Text("Not seen yet. Press l to log a viewing, or a to save it for later.", .muted)
        } else {
            Text(content.status, .accent)
        }
        for viewing in content.viewings {
            if viewing.isSelected {
                Text("› " + viewing.headline, .strong)
            } else {
                Text("  " + viewing.headline, .plain)
            }
            if !viewing.note.isEmpty {
                Paragraph(viewing.note.indented, .muted)
            }
        }
    }
}

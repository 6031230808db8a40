import CoreUI

/// One film, with the user's rating and viewings of it.
struct DetailsView: View {
    let state: DetailsViewState

    var title: String { state.title }

    var body: [any Element] {
        Loaded(state.film) { film in
            Responsive { room in
                if let poster = film.poster, !room.isPlain {
                    // A poster is two wide by three high, and a cell is one by two.
                    let posterWidth = min(room.width / 3, room.height * 4 / 3)
                    HStack {
                        text(about: film)
                        Frame(width: .cells(posterWidth)) { Picture(poster) }
                    }
                } else {
                    text(about: film)
                }
            }
            film.footnotes
        }
        if !state.problem.isEmpty {
            Paragraph(state.problem, .warning)
        }
    }

    var bindings: [Binding<DetailsEvent>] {
        let viewingCount = state.film.value?.viewings.count ?? 0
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
        if state.hasRelatedFilms {
            Binding("b", "other films", DetailsEvent.relatedFilmsTapped)
        }
        Binding(
            "m",
            "merge with the same film listed twice",
            DetailsEvent.mergeTapped,
            inFooter: false
        )
        if let film = state.film.value {
            Binding<DetailsEvent>.copy(film.name)
            Binding<DetailsEvent>.openLink(film.link)
        }
        Binding.move(DetailsEvent.scrolled)
    }

    private func text(about film: MovieDescription) -> Scroll {
        Scroll(offset: state.offset) {
            Paragraph(film.title, .strong)
            film.introduction
            Frame(height: 1)
            Border("You") {
                if film.status.isEmpty {
                    Paragraph(
                        "Not seen yet. Press l to log a viewing, or a to save it for later.",
                        .muted
                    )
                } else {
                    film.history
                }
            }
            DetailList(film.credits)
        }
    }
}

import CoreDomain
import CorePresentation
import CoreUI
import TestSupport
import Testing

@testable import Poetry

struct PoetryPreviews {
    let song: Poem
    let poems: [Poem]

    init() throws {
        song = try Samples.song.toPoem()
        poems = try Samples.poems()
    }

    @Test func reader() throws {
        func view(_ page: Loadable<ReaderViewState.Page?>) -> ReaderView {
            ReaderView(
                state: ReaderViewState(
                    title: "Poetry",
                    page: page,
                    offset: 0,
                    foundLine: nil,
                    isHome: true,
                    offersSync: false
                )
            )
        }
        let page = ReaderViewState.Page(
            title: song.title,
            byline: "by \(song.author)",
            text: song.text,
            caption: "Today's poem · \(song.id.text)",
            isFavorite: false
        )

        try Preview.check(
            "reader",
            [
                Preview("empty", view(.loaded(nil))),
                Preview("full", view(.loaded(page))),
                Preview("failed", view(.sampleFailure)),
                Preview("wide", size: .wide, view(.loaded(page))),
            ]
        )
    }

    @Test func poemList() throws {
        try check("poems", rows: poems.map(\.listing).map(PoemRow.init)) { rows in
            PoemsView(
                state: PoemsViewState(
                    title: "Favourites",
                    search: SearchState(),
                    rows: rows,
                    details: .loaded(PoemExtract(song)),
                    count: "",
                    warnings: [],
                    emptyReason: .noFavorites,
                    showsPoets: true,
                    hasMoved: false
                )
            )
        }
    }

    @Test func poets() throws {
        let poets = [
            PoetRow(name: Samples.clare, poemCount: "2"),
            PoetRow(name: Samples.byron, poemCount: "4"),
        ]

        try check("poets", rows: poets) { rows in
            PoetsView(state: PoetsViewState(rows: rows, search: SearchState(), details: titles))
        }
    }

    @Test func books() throws {
        try check("books", rows: [BookRow(BookListing(book: Samples.book, poemCount: 2))]) { rows in
            BooksView(state: BooksViewState(rows: rows, details: titles))
        }
    }

    @Test func passages() throws {
        try check("passages", rows: [PassageRow(Samples.passage())]) { rows in
            PassagesView(state: PassagesViewState(rows: rows))
        }
    }

    @Test func linePicker() throws {
        let lines = [
            LineRow(number: "1", text: song.lines[0], startsStanza: true, isInPassage: true),
            LineRow(number: "2", text: song.lines[1], startsStanza: false, isInPassage: true),
            LineRow(number: "3", text: song.lines[3], startsStanza: true, isInPassage: false),
        ]
        let state = LinePickerViewState(rows: .sample(lines), passage: "lines 1–2")

        try Preview.check("keep-lines", [Preview("full", LinePickerView(state: state))])
    }

    @Test func importReview() throws {
        let corrections = SplitCorrections(skipped: [3], joined: [2])
        let found = FoundPoem.all(in: PoemBatch(poems: poems), corrections: corrections)

        try check("review-import", rows: found.map(FoundPoemRow.init)) { rows in
            let summary = rows.isEmpty ? "" : "Found 7 poems by the file's own layout."
            return ImportReviewView(
                state: ImportReviewViewState(rows: rows, summary: summary, warning: nil)
            )
        }
    }

    private var titles: Loadable<TitleList> { .loaded(TitleList(poems.prefix(2).map(\.listing))) }

    private func check<Row>(_ screen: String, rows: [Row], view: (Rows<Row>) -> some View) throws {
        try Preview.check(
            screen,
            [
                Preview("empty", view(.sample([]))),
                Preview("full", view(.sample(rows))),
                Preview("failed", view(.failed())),
                Preview("wide", size: .wide, view(.sample(rows))),
            ]
        )
    }
}

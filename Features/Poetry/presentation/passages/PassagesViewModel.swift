import CoreDomain
import CorePresentation

/// A passage in a list, ready to be shown.
struct PassageRow {
    let firstLine: String
    let title: String
    let author: String
    let text: String
    let credit: String
    let note: String?
    let textWithCredit: String

    init(_ passage: Passage) {
        firstLine = passage.lines.first?.trimmed ?? ""
        title = passage.poem.title
        author = passage.poem.author
        text = passage.text
        credit = passage.credit
        note = passage.note
        textWithCredit = passage.textWithCredit
    }
}

/// What the list of passages shows.
struct PassagesViewState {
    let rows: Rows<PassageRow>
}

/// Puts the list of passages into words.
struct PassagesViewModel: ViewModel {
    let store: Store<PassagesReducer>

    var viewState: PassagesViewState {
        PassagesViewState(rows: store.state.passages.rows(PassageRow.init))
    }
}

import CorePresentation

/// A poem that was found, ready to be shown.
struct FoundPoemRow {
    let number: String
    let title: String
    let author: String
    let lineCount: String
    let remark: String
    let extract: PoemExtract

    init(_ found: FoundPoem) {
        number = String(found.id)
        title = found.poem.title
        author = found.poem.author
        lineCount = found.poem.lineCount.grouped
        remark = found.remark
        extract = PoemExtract(found.poem)
    }
}

/// What the review of an import shows.
struct ImportReviewViewState {
    let rows: Rows<FoundPoemRow>
    /// How the book was split, and what that found.
    let summary: String
    /// What was left out or skipped.
    let warning: String?
}

/// Puts the review of an import into words.
struct ImportReviewViewModel: ViewModel {
    let store: Store<ImportReviewReducer>

    var viewState: ImportReviewViewState {
        ImportReviewViewState(
            rows: store.state.poems.rows(FoundPoemRow.init),
            summary: summary,
            warning: warning
        )
    }

    private var summary: String {
        let rule = store.state.request.split.description
        guard let preview = store.state.preview else { return "Reading \(rule)." }

        let found = "Found \(preview.found.poems.count.counting("poem")) \(rule)"
        let duplicates = preview.result.duplicates
        let known = duplicates > 0 ? ", \(duplicates.grouped) of them in the library" : ""
        return "\(found)\(known). Nothing is added yet."
    }

    private var warning: String? {
        guard let result = store.state.preview?.result else { return nil }
        guard let first = result.skipped.first else { return result.leftOutNotice }
        return
            "Skipped: \(result.skipped.count.grouped). \(first.message) \(result.leftOutNotice ?? "")"
    }
}

extension SplitRule {
    fileprivate var description: String {
        switch self {
        case .auto: "by the file's own layout"
        case .titles: "by titles alone"
        case .numbers: "by titles and numerals"
        case .none: "without splitting"
        }
    }
}

/// The readers of poems, and the splitter of whole books.
enum Target: String, FuzzTarget {
    case json, csv, markdown, text, book

    func read(_ input: FuzzInput) throws {
        var request = ImportRequest(paths: [])
        if self == .book {
            request.split = input.pick(from: SplitRule.allCases)
        }
        _ = try PoemFile(file: input.file(named: fileName), request: request).read()
    }

    /// A file's name helps to choose its reader.
    private var fileName: String {
        switch self {
        case .json: "poems.json"
        case .csv: "poems.csv"
        case .markdown: "poems.md"
        case .text, .book: "poems.txt"
        }
    }
}

import TestSupport

@testable import Poetry

/// Builds a model-written book in the way that Project Gutenberg lays its books out.
struct SampleBook {
    static let prose = """
        These pieces were written at various times and in various places, and
        the reader who finds them unequal will remember that they were never
        meant to stand together.
        """

    var author = "John Clare"
    private var body = ""
    private var stanzaCount = 0

    init(author: String = "John Clare") {
        self.author = author
        add("HEDGE SONGS", gap: 4)
        add("By \(author)")
    }

    var text: String {
        """
        Title: Hedge Songs

        Author: \(author)

        *** START OF THE PROJECT GUTENBERG EBOOK HEDGE SONGS ***
        \(body)



        *** END OF THE PROJECT GUTENBERG EBOOK HEDGE SONGS ***
        """
    }

    /// Adds a paragraph under that many blank lines.
    mutating func add(_ paragraph: String, gap: Int = 1) {
        body += String(repeating: "\n", count: gap + 1) + paragraph
    }

    /// Adds a stanza that starts `Wren 1 sings`, with a number that no other has.
    mutating func addStanza(lines: Int = 4, gap: Int = 1) {
        stanzaCount += 1
        let laterLines = Array(repeating: "  And no one stops to hear the tune;", count: lines - 1)
        add((["  Wren \(stanzaCount) sings,"] + laterLines).joined(separator: "\n"), gap: gap)
    }

    mutating func addPoem(_ title: String, gap: Int = 4) {
        add(title, gap: gap)
        addStanza()
        addStanza()
    }

    func poems(split: SplitRule = .auto) async throws -> PoemBatch {
        try await Self.poems(in: text, split: split)
    }

    func titles(split: SplitRule = .auto) async throws -> [String] {
        try await poems(split: split).poems.map(\.title)
    }

    static func poems(in text: String, split: SplitRule = .auto) async throws -> PoemBatch {
        let path = try TemporaryFolder().write("book.txt", text)
        return try await FilePoems().poems(for: ImportRequest(paths: [path], split: split)).get()
    }
}

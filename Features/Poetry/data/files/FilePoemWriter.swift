import CoreDomain
import CoreFiles
import Foundation

/// Writes poems in forms that `FilePoems` reads back.
struct FilePoemWriter: WritePoems {
    func write(_ poems: [Poem], as format: ExportFormat, to path: String?) async -> Result<
        String, PoetryError
    > {
        await .catching {
            let document =
                switch format {
                case .text: poems.map(Self.text).joined(separator: "%\n")
                case .markdown: poems.map(Self.markdown).joined(separator: "\n")
                case .json: try Self.json(poems)
                }
            if let path { try OutputFile.write(document, to: path) }
            return document
        }
    }

    /// With `%` between poems this is also a file for `fortune`. A space disarms a line that `import` would obey.
    private static func text(_ poem: Poem) -> String {
        let lines = [poem.title, "by \(poem.author)", ""] + poem.lines
        return lines.map {
            (FortuneText.isSeparator($0) || GutenbergText.isMarker($0, "START OF") ? " " : "") + $0
                + "\n"
        }.joined()
    }

    /// Two spaces end a line without ending the stanza.
    private static func markdown(_ poem: Poem) -> String {
        "# \(MarkdownLine.escaped(poem.title))\n\nby \(MarkdownLine.escaped(poem.author))\n\n"
            + poem.lines.map { $0.isEmpty ? "\n" : MarkdownLine.escaped($0) + "  \n" }.joined()
    }

    private static func json(_ poems: [Poem]) throws -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
        return String(decoding: try encoder.encode(poems.map(PoemDTO.init)), as: UTF8.self) + "\n"
    }
}

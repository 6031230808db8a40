import CoreDomain
import CoreFiles
import Foundation

/// Writes poems in forms that `FilePoems` reads back.
struct FilePoemWriter: WritePoems {
    func write(
        _ poems: [Poem],
        as format: ExportFormat,
        to path: String?
    ) async -> Result<String, PoetryError> {
        await .catching {
            let document = try document(of: poems, as: format)
            if let path {
                try OutputFile.write(document, to: path)
            }
            return document
        }
    }

    private func document(of poems: [Poem], as format: ExportFormat) throws -> String {
        switch format {
        case .text:
            // With `%` between the poems, this is also a file for `fortune`.
            poems.map(text).joined(separator: "%\n") + closingMark(for: poems)
        case .markdown:
            poems.map(markdown).joined(separator: "\n")
        case .json:
            try JSONWriter.text(of: poems.map(PoemDTO.init))
        }
    }

    /// One poem with headings inside it would be read back as a book, unless a `%` follows it.
    private func closingMark(for poems: [Poem]) -> String {
        guard poems.count == 1, let poem = poems.first else { return "" }

        let lines = text(of: poem).components(separatedBy: "\n")
        let file = BookFile(name: poem.title, request: ImportRequest(paths: []))
        return file.poems(in: lines, as: .plain) == nil ? "" : "%\n"
    }

    private func text(of poem: Poem) -> String {
        var text = ""
        for line in [poem.title, "by \(poem.author)", ""] + poem.lines {
            // A leading space keeps an import from taking a line of verse for a marker.
            if FortuneText.isSeparator(line) || GutenbergText.isStartMarker(line) {
                text += " "
            }
            text += line + "\n"
        }
        return text
    }

    private func markdown(of poem: Poem) -> String {
        var text = "# \(MarkdownLine.escaped(poem.title))\n\n"
        text += "by \(MarkdownLine.escaped(poem.author))\n\n"
        for line in poem.lines {
            // Two spaces end a line without ending the stanza.
            text += line.isEmpty ? "\n" : MarkdownLine.escaped(line) + "  \n"
        }
        return text
    }
}

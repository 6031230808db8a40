import CorePresentation

/// A line for a status bar, with fields in braces.
///
///     try StatusFormat("{name} {time}").text(for: reading)  // "tea 02:00"
struct StatusFormat: Sendable {
    private enum Field: String, CaseIterable {
        case name, time, status, elapsed, remaining, phase, round, rounds, laps
    }

    private enum Piece {
        case text(Substring)
        case field(Field)
    }

    /// The fields, for help and messages.
    static let fieldList = Field.allCases.map { "{\($0.rawValue)}" }.joined(separator: " ")

    private var pieces: [Piece] = []

    /// Only a word of letters in braces is a field, so other braces, as in JSON, stay as they are.
    init(_ typed: String) throws(UsageError) {
        var unread = Substring(typed)
        while let brace = unread.firstIndex(of: "{") {
            let afterBrace = unread[brace...].dropFirst()
            let word = afterBrace.prefix { $0.isLetter || $0 == "_" }
            let afterWord = afterBrace[word.endIndex...]

            if !word.isEmpty, afterWord.first == "}" {
                pieces += [.text(unread[..<brace]), .field(try Self.field(named: word))]
                unread = afterWord.dropFirst()
            } else {
                pieces.append(.text(unread[...brace]))
                unread = afterBrace
            }
        }
        pieces.append(.text(unread))
    }

    func text(for reading: Reading) -> String {
        let texts = pieces.map { piece in
            switch piece {
            case .text(let text): String(text)
            case .field(let field): value(of: field, in: reading) ?? ""
            }
        }
        return texts.joined()
    }

    private static func field(named word: Substring) throws(UsageError) -> Field {
        guard let field = Field(rawValue: word.lowercased()) else {
            throw UsageError("'{\(word)}' is not a field. Choose from \(fieldList).")
        }
        return field
    }

    private func value(of field: Field, in reading: Reading) -> String? {
        switch field {
        case .name: reading.name.text
        case .time: TimeMapper.wholeSeconds(reading.shownTime)
        case .status: reading.statusWord
        case .elapsed: TimeMapper.wholeSeconds(reading.elapsed)
        case .remaining: reading.remaining.map(TimeMapper.wholeSeconds)
        case .phase: reading.phase?.kind.rawValue
        case .round: reading.phase.map { String($0.round) }
        case .rounds: reading.phase.map { String($0.roundCount) }
        case .laps: String(reading.laps.count)
        }
    }
}

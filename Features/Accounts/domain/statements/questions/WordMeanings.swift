import CoreDomain

/// What a word in a column of directions or statuses says about its row.
enum WordMeaning: String, CaseIterable, Sendable {
    case moneyOut = "out"
    case moneyIn = "in"
    /// The row has moved money.
    case kept = "keep"
    /// The row has moved none, or not yet.
    case skipped = "skip"
}

/// What the user says that a bank's own words mean, whatever their case.
///
///     let meanings = try WordMeanings(typed: "Meno=out;Varaus=skip")
///     meanings["MENO"]  // .moneyOut
struct WordMeanings: Equatable, Sendable, CustomStringConvertible {
    /// A question has an answer for each combination of meanings, so it takes only a few words.
    static let mostWordsInQuestion = 3
    /// An answer with more words than this could not be read or typed.
    private static let mostWordsInAnswer = 12

    private var byWord: [String: WordMeaning] = [:]

    var isEmpty: Bool { byWord.isEmpty }

    /// In alphabetical order and lower case.
    var words: [String] { byWord.keys.sorted() }

    /// Such as `meno=out;varaus=skip`.
    var description: String {
        let entries = byWord.map { word, meaning in "\(word)=\(meaning.rawValue)" }
        return entries.sorted().joined(separator: ";")
    }

    subscript(word: String) -> WordMeaning? {
        get { byWord.isEmpty ? nil : byWord[Self.key(for: word)] }
        set { byWord[Self.key(for: word)] = newValue }
    }

    /// Adds later meanings, which win where the two differ.
    func changed(by later: WordMeanings) -> WordMeanings {
        var meanings = self
        meanings.byWord.merge(later.byWord) { _, newer in newer }
        return meanings
    }

    /// Offers each way to give the first words a meaning. Every answer keeps these meanings.
    func ambiguity(about words: [String], meaning possible: [WordMeaning]) -> Ambiguity {
        let distinct = words.map(Self.key).distinct
        var readings = [self]
        for word in distinct.prefix(Self.mostWordsInQuestion) {
            readings = readings.flatMap { reading in
                possible.map { meaning in reading.setting(word, to: meaning) }
            }
        }
        // A bank may have many statuses that all count, and one answer should be able to say so.
        if possible.contains(.kept), distinct.count <= Self.mostWordsInAnswer {
            let allKept = distinct.reduce(self) { meanings, word in
                meanings.setting(word, to: .kept)
            }
            if !readings.contains(allKept) {
                readings.append(allKept)
            }
        }
        return Ambiguity(answers: readings.map(StatementAnswer.words))
    }

    func setting(_ word: String, to meaning: WordMeaning) -> WordMeanings {
        var meanings = self
        meanings[word] = meaning
        return meanings
    }

    /// A semicolon parts the entries, so one inside a word is written as a comma.
    private static func key(for word: String) -> String {
        word.trimmed.lowercased().replacing(";", with: ",")
    }
}

extension WordMeanings {
    /// Reads the text that `description` gives.
    init(typed: String) throws(AccountsError) {
        for entry in typed.split(separator: ";") {
            guard let sign = entry.lastIndex(of: "="),
                let meaning = WordMeaning(rawValue: entry[sign...].dropFirst().trimmed.lowercased())
            else { throw .statement(.invalidAnswer(.words, String(entry))) }

            self[String(entry[..<sign])] = meaning
        }
    }
}

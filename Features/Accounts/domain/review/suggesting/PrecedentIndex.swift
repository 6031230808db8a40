import CoreDomain

/// One text of a transaction that the user has filed.
struct Precedent: Equatable, Sendable {
    let words: [PrecedentIndex.WordID]
    let filing: Filing
    let accountID: Account.ID
    /// The date, as its ordinal.
    let day: Int
    let amount: Int
}

/// Keeps the latest filed transactions for each word that the books contain.
///
///     var index = PrecedentIndex()
///     try payees.forEachRow(.filed) { row in index.add(row) }
///     index.id(of: "waitro")  // That of "waitrose".
struct PrecedentIndex: Equatable, Sendable {
    typealias WordID = Int

    /// A year of weekly purchases. Older ones would be outvoted, and with this bound a suggestion
    /// costs the same however long the books are.
    static let mostPrecedentsOfWord = 52
    /// Fewer letters could be the start of too many names.
    private static let shortestTruncation = 4
    /// A cut-off name is looked for among this many of the latest words with the same start.
    private static let mostWordsOfStart = 16

    /// The newest comes first.
    private(set) var precedents: [Precedent] = []
    /// Each word at the place of its id.
    private(set) var words: [String] = []
    /// For each word, the places of its precedents, newest first.
    private(set) var placesByWord: [[Int]] = []

    private var idsByWord: [String: WordID] = [:]
    private var idsByStart: [String: [WordID]] = [:]

    /// Rows must be added newest first.
    mutating func add(_ row: PayeeRow) {
        guard let filing = row.filing else { return }

        for text in row.wordings {
            let ids = text.map { word in register(word) }
            let idsWithRoom = ids.filter { placesByWord[$0].count < Self.mostPrecedentsOfWord }
            guard !idsWithRoom.isEmpty else { continue }

            for id in idsWithRoom {
                placesByWord[id].append(precedents.count)
            }
            precedents.append(
                Precedent(
                    words: ids,
                    filing: filing,
                    accountID: row.accountID,
                    day: row.date.ordinal,
                    amount: row.amount
                )
            )
        }
    }

    /// A bank cuts names off at a fixed width, so an unknown word stands for a known one that it
    /// starts, or that starts it: "WAITRO" for "WAITROSE", and the other way round.
    func id(of word: String) -> WordID? {
        if let id = idsByWord[word] {
            return id
        }
        guard let start = Self.start(of: word) else { return nil }
        return idsByStart[start]?.first { id in
            words[id].hasPrefix(word) || word.hasPrefix(words[id])
        }
    }

    private mutating func register(_ word: String) -> WordID {
        if let id = idsByWord[word] {
            return id
        }
        let id = words.count
        words.append(word)
        placesByWord.append([])
        idsByWord[word] = id
        if let start = Self.start(of: word),
            idsByStart[start, default: []].count < Self.mostWordsOfStart
        {
            idsByStart[start, default: []].append(id)
        }
        return id
    }

    private static func start(of word: String) -> String? {
        let start = word.prefix(shortestTruncation)
        return start.count == shortestTruncation ? String(start) : nil
    }
}

extension PayeeRow {
    /// The words of the bank's text, and then those of the payee if they differ.
    ///
    /// The note goes with the bank's text, because some banks name the shop only there:
    ///
    ///     PayPal Europe S.a.r.l.;  Ihr Einkauf bei Spotify
    var wordings: [[String]] {
        let bankText = originalPayee ?? payee
        let bankWords = Self.words(of: note.isEmpty ? bankText : "\(bankText) \(note)")
        guard bankText != payee else { return [bankWords] }

        let payeeWords = Self.words(of: payee)
        return payeeWords == bankWords ? [bankWords] : [bankWords, payeeWords]
    }

    /// A name with no word in it, such as "76" or "1&1", counts whole.
    private static func words(of text: String) -> [String] {
        let words = PayeeWords(text).words
        return words.isEmpty ? [text.lowercased()] : words
    }
}

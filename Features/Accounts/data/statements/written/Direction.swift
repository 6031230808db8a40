import CoreFiles
import Foundation

/// Which way money moved, where a file says so with a word such as `DR`, `Haben` or `Af`.
enum Direction {
    case moneyOut
    case moneyIn

    /// A cell of this many bytes is longer than any known word, so it is not looked up.
    private static let tooLongForAWord = 28

    private static let moneyOutWords = """
        - d dr dr. db dbit deb debit debet debito dt s soll af out withdrawal expense outflow
        outgoing ausgang ausgabe belastung cargo addebito uscita saida uttag obciazenie pos atm
        check cheque 支出 借 借方 出金 출금 списание расход дебет borc terheles χρεωση חובה مدين
        """

    private static let moneyInWords = """
        + c cr cr. crdt cred credit kredit credito ct k h haben bij in deposit income inflow
        incoming eingang einnahme gutschrift abono accredito entrata entrada insattning uznanie
        收入 贷 貸 贷方 存入 入金 입금 зачисление пополнение приход кредит alacak jovairas πιστωση זכות دائن
        """

    /// These name a kind of transaction, so beside a number they make a text: `Check 301`.
    static let kindsOfTransaction: Set = ["pos", "atm", "check", "cheque", "deposit", "withdrawal"]

    /// It lists each word in its usual spellings, so that few cells need folding.
    private static let byWord: [String: Direction] = {
        var directions: [String: Direction] = [:]
        for (words, direction) in [(moneyOutWords, moneyOut), (moneyInWords, moneyIn)] {
            for word in words.split(whereSeparator: \.isWhitespace) {
                directions[String(word)] = direction
                directions[word.uppercased()] = direction
                directions[word.capitalized] = direction
            }
        }
        return directions
    }()

    var opposite: Direction { self == .moneyOut ? .moneyIn : .moneyOut }

    init?(_ word: String) {
        guard word.utf8.count < Self.tooLongForAWord,
            let direction = Self.byWord[word] ?? Self.byWord[word.folded]
        else { return nil }
        self = direction
    }
}

extension Direction {
    /// Fails for a meaning that is about whether a row counts.
    init?(meaning: WordMeaning) {
        switch meaning {
        case .moneyOut:
            self = .moneyOut
        case .moneyIn:
            self = .moneyIn
        case .kept, .skipped:
            return nil
        }
    }
}

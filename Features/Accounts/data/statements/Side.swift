import CoreFiles
import Foundation

/// The direction of an amount, where a file gives it as a word.
enum Side {
    case out, `in`

    init?(_ word: String) {
        guard word.utf8.count < 20, let side = Self.byWord[word] ?? Self.byWord[word.folded] else {
            return nil
        }
        self = side
    }

    private static let byWord: [String: Side] = {
        let out = """
            - d dr dr. db dbit deb debit debet debito dt s soll af out withdrawal expense outflow outgoing ausgang \
            ausgabe belastung cargo addebito uscita saida uttag obciazenie pos atm check cheque
            """
        let into = """
            + c cr cr. crdt cred credit kredit credito ct k h haben bij in deposit income inflow incoming eingang \
            einnahme gutschrift abono accredito entrata entrada insattning uznanie
            """
        let words = [(out, Side.out), (into, .in)].flatMap { words, side in
            // With the usual spellings listed, few cells need folding.
            words.split(separator: " ").flatMap {
                [(String($0), side), ($0.uppercased(), side), ($0.capitalized, side)]
            }
        }
        return Dictionary(words) { first, _ in first }
    }()
}

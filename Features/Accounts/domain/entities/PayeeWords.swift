/// The words of a payee or of a bank's text, without what differs from one purchase to the next:
/// store numbers, dates, amounts and references.
///
///     PayeeWords("SQ *JOE'S CAFÉ 0828 12/03 X7K2P").words  // ["sq", "joes", "café"]
///
/// It knows no bank's vocabulary, so "sq" stays. `WordWeights` learns from the books which words
/// tell nothing.
struct PayeeWords: Hashable, Sendable {
    /// In lower case and in order, each once.
    let words: [String]

    init(_ text: String) {
        var words: [String] = []
        var token = Token()

        func finishToken() {
            if let word = token.word, words.count < Self.mostWords, !words.contains(word) {
                words.append(word)
            }
            token = Token()
        }

        for scalar in text.unicodeScalars {
            switch Kind(of: scalar) {
            case .letter: token.append(letter: scalar)
            case .digit: token.append(digit: scalar)
            case .joiner: break
            case .separator: finishToken()
            }
        }
        finishToken()
        self.words = words
    }
}

extension PayeeWords {
    /// A bank names the payee well within this many words. The rest is small print.
    static let mostWords = 24

    private enum Kind {
        case letter, digit, separator
        /// It stands inside a name, as in "Joe's" and "H&M".
        case joiner

        init(of scalar: Unicode.Scalar) {
            switch scalar {
            case "a"..."z", "A"..."Z": self = .letter
            case "0"..."9": self = .digit
            case "'", "’", "&": self = .joiner
            case _ where scalar.isASCII: self = .separator
            case _ where scalar.properties.isAlphabetic: self = .letter
            case _ where scalar.properties.isGraphemeExtend: self = .letter
            default: self = .separator
            }
        }
    }

    /// An unbroken run of letters and digits.
    private struct Token {
        /// Fewer letters beside a number are a code, as in "UFL85" and "12MAR".
        private static let fewestLettersBesideNumber = 4

        private var letters = ""
        private var letterCount = 0
        private var digitCount = 0
        private var lastDigit: Unicode.Scalar?
        private var endsInDigit = false
        /// How often it changes between letters and digits.
        private var changeCount = 0
        private var isASCII = true

        /// "ALDI0412" gives "aldi" and "O2" gives "o2". "GEN4WD" is a reference, and gives nothing.
        var word: String? {
            guard isASCII else { return letters.lowercased() }
            guard let lastDigit else { return letterCount > 1 ? letters : nil }

            if letterCount == 1, digitCount == 1, endsInDigit {
                return letters + String(lastDigit)
            }
            let isNameWithNumber = changeCount == 1 && letterCount >= Self.fewestLettersBesideNumber
            return isNameWithNumber ? letters : nil
        }

        mutating func append(letter: Unicode.Scalar) {
            if endsInDigit {
                changeCount += 1
            }
            endsInDigit = false
            letterCount += 1
            isASCII = isASCII && letter.isASCII
            letters.unicodeScalars.append(Self.lowercasedIfASCII(letter))
        }

        mutating func append(digit: Unicode.Scalar) {
            if letterCount > 0, !endsInDigit {
                changeCount += 1
            }
            endsInDigit = true
            digitCount += 1
            lastDigit = digit
        }

        private static func lowercasedIfASCII(_ letter: Unicode.Scalar) -> Unicode.Scalar {
            guard ("A"..."Z").contains(letter) else { return letter }
            let distanceToLowercase = UInt8(ascii: "a") - UInt8(ascii: "A")
            return Unicode.Scalar(UInt8(ascii: letter) + distanceToLowercase)
        }
    }
}

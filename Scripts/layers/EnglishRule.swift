import SwiftSyntax

/// The domain writes no English. It may still read some, as when it matches a bank's wording.
///
///     return "Added the rule \(rule.label)"          // Refused.
///     let totals = ["closing balance", "total due"]  // Allowed.
struct EnglishRule {
    /// Two words are often one name, such as "Science Fiction". Three are nearly always a phrase.
    private static let fewestWordsInAPhrase = 3
    private static let comparisons = ["==", "!=", "~="]
    /// Calls that search for their argument, or that show it only to a programmer.
    private static let silentCalls = [
        "contains", "hasPrefix", "hasSuffix", "starts", "firstRange", "split",
        "assert", "assertionFailure", "precondition", "preconditionFailure", "fatalError",
    ]

    let feature: FeatureSources

    func violations() -> [Violation] {
        feature.files(in: .domain).flatMap { file in
            file.all(StringLiteralExprSyntax.self).filter(writesEnglish).map { literal in
                Violation(
                    place: file.place(of: literal),
                    rule: "domain/ may not write English, such as \(literal.wording.quoted).",
                    remedy: "Return a value, and word it in presentation/. "
                        + "Words that are only matched belong in an array."
                )
            }
        }
    }

    private func writesEnglish(_ literal: StringLiteralExprSyntax) -> Bool {
        readsAsEnglish(literal.wording) && !isInWordList(literal) && !isOnlyMatched(literal)
    }

    /// True of `no such row`, `… new rows` and `Added …`, but not of `…:…` or `TV Movie`.
    private func readsAsEnglish(_ wording: String) -> Bool {
        let parts = wording.split(whereSeparator: \.isWhitespace)
        let words = parts.filter { $0.wholeMatch(of: #/\W*[A-Za-z][a-z']*\W*/#) != nil }
        let isPhrase = parts.count >= Self.fewestWordsInAPhrase && words.count > 1
        let startsAsSentence = wording.contains(#/^[A-Z][a-z]+ ['"“]?[a-z…]/#)
        return isPhrase || startsAsSentence
    }

    /// True of an entry in an array or dictionary, unless it is a sentence or is interpolated.
    private func isInWordList(_ literal: StringLiteralExprSyntax) -> Bool {
        let statement = literal.ancestors.prefix { !$0.is(CodeBlockItemSyntax.self) }
        let isEntry = statement.contains { node in
            node.is(ArrayElementSyntax.self) || node.is(DictionaryElementSyntax.self)
        }
        let isInterpolated = literal.segments.contains { $0.is(ExpressionSegmentSyntax.self) }
        let isSentence = literal.wording.contains(#/^[A-Z].*[.?!]$/#)
        return isEntry && !isInterpolated && !isSentence
    }

    /// True in `text == "a b"`, `case "a b":`, `text.hasPrefix("a b")` and `"a b".split(…)`.
    private func isOnlyMatched(_ literal: StringLiteralExprSyntax) -> Bool {
        let neighbours = [
            literal.previousToken(viewMode: .sourceAccurate),
            literal.nextToken(viewMode: .sourceAccurate),
        ]
        let isCompared = neighbours.contains { Self.comparisons.contains($0?.text ?? "") }
        let isPattern = literal.parent?.is(ExpressionPatternSyntax.self) == true
        return isCompared || isPattern || Self.silentCalls.contains(calledName(on: literal) ?? "")
    }

    /// The function that the literal is passed to, or the method that is called on it.
    private func calledName(on literal: StringLiteralExprSyntax) -> String? {
        if let access = literal.parent?.as(MemberAccessExprSyntax.self) {
            return access.declName.baseName.text
        }
        let argumentList = literal.parent?.as(LabeledExprSyntax.self)?.parent
        let call = argumentList?.parent?.as(FunctionCallExprSyntax.self)
        return call?.calledExpression.lastToken(viewMode: .sourceAccurate)?.text
    }
}

extension String {
    /// In quotation marks and on one line, to stand in a message.
    var quoted: String {
        "'" + split(whereSeparator: \.isWhitespace).joined(separator: " ") + "'"
    }
}

import CoreDomain

/// What was typed after a command's name, sorted by the parameter that it belongs to.
struct Arguments {
    let console: Console
    private let parameters: [Syntax]
    private var texts: [Syntax: [String]] = [:]

    init(_ typed: [String], for parameters: [Syntax], console: Console) throws(UsageError) {
        self.console = console
        self.parameters = parameters

        let looseWords = try takeOptions(from: typed)
        try assignToArguments(looseWords)

        for parameter in parameters where parameter.isRequired {
            guard texts[parameter]?.isEmpty == false else { throw .missing(parameter) }
        }
    }

    func values<Value>(
        of parameter: Syntax,
        as format: Format<Value>
    ) throws(UsageError) -> [Value] {
        do {
            return try texts[parameter, default: []].map(format.parse)
        } catch {
            throw UsageError("\(parameter.option ?? parameter.label): \(error.explanation)")
        }
    }

    func requiredValue<Value>(
        of parameter: Syntax,
        as format: Format<Value>
    ) throws(UsageError) -> Value {
        guard let value = try values(of: parameter, as: format).first else {
            throw .missing(parameter)
        }
        return value
    }

    /// Stores each option with its value, and returns the words that are left.
    private mutating func takeOptions(from typed: [String]) throws(UsageError) -> [String] {
        var remaining = typed[...]
        var looseWords: [String] = []

        while let word = remaining.popFirst() {
            if word == "--" {
                return looseWords + remaining
            }
            if Self.isOption(word) {
                try takeOption(word, followedBy: &remaining)
            } else {
                looseWords.append(word)
            }
        }
        return looseWords
    }

    private mutating func takeOption(
        _ word: String,
        followedBy remaining: inout ArraySlice<String>
    ) throws(UsageError) {
        // An option may bring its value along, as in `--name=tea`.
        let parts = word.unicodeScalars.split(
            separator: "=",
            maxSplits: 1,
            omittingEmptySubsequences: false
        )
        let name = String(parts[0])
        let attachedValue = parts.count > 1 ? String(parts[1]) : nil

        let option = try option(named: name)
        guard texts[option] == nil || option.repeats else {
            throw UsageError("\(name) is given twice. Keep one.")
        }

        if option.isFlag {
            guard attachedValue == nil else {
                throw UsageError("\(name) takes no value. Leave out the =.")
            }
            texts[option] = [""]
        } else if let attachedValue {
            texts[option, default: []].append(attachedValue)
        } else if let next = remaining.popFirst(), !next.hasPrefix("--") {
            texts[option, default: []].append(next)
        } else {
            throw UsageError("\(name) needs a value: \(option.label).")
        }
    }

    private func option(named name: String) throws(UsageError) -> Syntax {
        if let option = parameters.first(where: { $0.option == name }) {
            return option
        }
        let knownNames = parameters.compactMap(\.option) + ["--json", "--help"]
        if let nearest = name.nearest(among: knownNames) {
            throw UsageError("There is no option \(name). Did you mean \(nearest)?")
        }
        throw UsageError("There is no option \(name). Put -- before text that starts with a dash.")
    }

    private mutating func assignToArguments(_ words: [String]) throws(UsageError) {
        var remaining = words[...]
        let arguments = parameters.filter { $0.option == nil }
        for (index, argument) in arguments.enumerated() {
            // One that repeats leaves a word for each that follows it, as in `rate ID… R`.
            let followingCount = arguments.count - index - 1
            let wordCount = argument.repeats ? max(1, remaining.count - followingCount) : 1
            let taken = remaining.prefix(wordCount)
            texts[argument] = Array(taken)
            remaining.removeFirst(taken.count)
        }

        if let extra = remaining.first {
            throw UsageError(
                "'\(extra)' is one argument too many. Put quotes around text that has spaces."
            )
        }
    }

    /// An amount such as `-12.50` is no option, and neither is a lone `-`.
    private static func isOption(_ word: String) -> Bool {
        let hasLetterAfterDash = word.hasPrefix("-") && word.dropFirst().first?.isLetter == true
        return word.hasPrefix("--") || hasLetterAfterDash
    }
}

extension UsageError {
    fileprivate static func missing(_ parameter: Syntax) -> UsageError {
        UsageError("\(parameter.label) is missing. \(parameter.help)")
    }
}

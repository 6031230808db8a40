import CoreDomain

/// What was typed after a command's name, sorted by the parameter that it belongs to.
struct Arguments {
    let console: Console
    private var texts: [Syntax: [String]] = [:]

    init(_ typed: [String], syntax: [Syntax], console: Console) throws(UsageError) {
        self.console = console
        var (rest, loose) = (typed[...], [String]())
        while let word = rest.popFirst() {
            if word == "--" {
                loose += rest
                rest = []
            } else if Self.isOption(word) {
                try take(option: word, from: &rest, syntax: syntax)
            } else {
                loose.append(word)
            }
        }
        for argument in syntax where argument.option == nil {
            texts[argument] = Array(loose.prefix(argument.repeats ? .max : 1))
            loose = Array(loose.dropFirst(argument.repeats ? loose.count : 1))
        }
        if let extra = loose.first {
            throw UsageError(
                "'\(extra)' is one argument too many. Put quotes around text that has spaces."
            )
        }
        if let missing = syntax.first(where: { $0.isRequired && texts[$0, default: []].isEmpty }) {
            throw Self.missing(missing)
        }
    }

    func values<Value>(_ syntax: Syntax, _ format: Format<Value>) throws(UsageError) -> [Value] {
        do { return try texts[syntax, default: []].map(format.parse) } catch {
            throw UsageError("\(syntax.option ?? syntax.label): \(error.explanation)")
        }
    }

    func required<Value>(_ syntax: Syntax, _ format: Format<Value>) throws(UsageError) -> Value {
        guard let value = try values(syntax, format).first else { throw Self.missing(syntax) }
        return value
    }

    /// `-12.50` and a lone `-` are arguments.
    private static func isOption(_ word: String) -> Bool {
        word.hasPrefix("--") || (word.hasPrefix("-") && word.dropFirst().first?.isLetter == true)
    }

    private static func missing(_ syntax: Syntax) -> UsageError {
        UsageError("\(syntax.label) is missing. \(syntax.help)")
    }

    private mutating func take(
        option word: String,
        from rest: inout ArraySlice<String>,
        syntax: [Syntax]
    )
        throws(UsageError)
    {
        let parts = word.unicodeScalars.split(
            separator: "=",
            maxSplits: 1,
            omittingEmptySubsequences: false
        )
        let (name, attached) = (String(parts[0]), parts.dropFirst().first.map(String.init))
        guard let option = syntax.first(where: { $0.option == name }) else {
            let nearest = name.nearest(among: syntax.compactMap(\.option) + ["--json", "--help"])
            let remedy =
                nearest.map { "Did you mean \($0)?" }
                ?? "Put -- before text that starts with a dash."
            throw UsageError("There is no option \(name). \(remedy)")
        }
        guard texts[option] == nil else { throw UsageError("\(name) is given twice. Keep one.") }
        if option.placeholder == nil {
            guard attached == nil else {
                throw UsageError("\(name) takes no value. Leave out the =.")
            }
            texts[option] = [""]
        } else {
            guard
                let value = attached
                    ?? (rest.first?.hasPrefix("--") == true ? nil : rest.popFirst())
            else {
                throw UsageError("\(name) needs a value: \(option.label).")
            }
            texts[option] = [value]
        }
    }
}

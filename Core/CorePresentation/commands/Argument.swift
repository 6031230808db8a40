/// A value that is known by its place on the command line.
///
///     Argument("TITLE", "What the note is about.", .text)
public struct Argument<Value>: Parameter {
    /// How it is written and read.
    public let declaration: Declaration<Value>

    /// One value, which must be given.
    public init(_ name: String, _ help: String, _ format: Format<Value>) {
        let syntax = Syntax(placeholder: name, help: help, isRequired: true, offers: format.offers)
        declaration = Declaration(syntax: [syntax]) { arguments in
            try arguments.requiredValue(of: syntax, as: format)
        }
    }

    /// One value, which may be left out.
    public init<Given>(
        optional name: String,
        _ help: String,
        _ format: Format<Given>
    ) where Value == Given? {
        let syntax = Syntax(placeholder: name, help: help, offers: format.offers)
        declaration = Declaration(syntax: [syntax]) { arguments in
            try arguments.values(of: syntax, as: format).first
        }
    }

    /// All the remaining values. There must be at least one, unless `isRequired` is false.
    public init<Given>(
        each name: String,
        _ help: String,
        _ format: Format<Given>,
        isRequired: Bool = true
    ) where Value == [Given] {
        let syntax = Syntax(
            placeholder: name,
            help: help,
            isRequired: isRequired,
            repeats: true,
            offers: format.offers
        )
        declaration = Declaration(syntax: [syntax]) { arguments in
            try arguments.values(of: syntax, as: format)
        }
    }
}

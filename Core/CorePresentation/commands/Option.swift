/// A value that is known by its name, as in `--name tea` or `--name=tea`.
///
///     Option("shelf", "NAME", "Where it goes.", .text)
///
/// Declare the name without its dashes.
public struct Option<Value>: Parameter {
    /// How it is written and read.
    public let declaration: Declaration<Value>

    /// An option that is `nil` when left out.
    public init<Given>(
        _ name: String,
        _ placeholder: String,
        _ help: String,
        _ format: Format<Given>
    ) where Value == Given? {
        let syntax = Syntax.option(name, placeholder, help, offers: format.offers)
        declaration = Declaration(syntax: [syntax]) { arguments in
            try arguments.values(of: syntax, as: format).first
        }
    }

    /// An option with a value for when it is left out, which `help` should name.
    public init(
        _ name: String,
        _ placeholder: String,
        _ help: String,
        _ format: Format<Value>,
        default defaultValue: Value
    ) where Value: Sendable {
        let syntax = Syntax.option(name, placeholder, help, offers: format.offers)
        declaration = Declaration(syntax: [syntax]) { arguments in
            try arguments.values(of: syntax, as: format).first ?? defaultValue
        }
    }

    /// An option that may be given any number of times, as in `--tag red --tag blue`.
    public init<Given>(
        each name: String,
        _ placeholder: String,
        _ help: String,
        _ format: Format<Given>
    ) where Value == [Given] {
        let syntax = Syntax.option(name, placeholder, help, repeats: true, offers: format.offers)
        declaration = Declaration(syntax: [syntax]) { arguments in
            try arguments.values(of: syntax, as: format)
        }
    }

    /// An option that must be given.
    public init(
        required name: String,
        _ placeholder: String,
        _ help: String,
        _ format: Format<Value>
    ) {
        let syntax = Syntax.option(name, placeholder, help, isRequired: true, offers: format.offers)
        declaration = Declaration(syntax: [syntax]) { arguments in
            try arguments.requiredValue(of: syntax, as: format)
        }
    }
}

extension Syntax {
    fileprivate static func option(
        _ name: String,
        _ placeholder: String,
        _ help: String,
        isRequired: Bool = false,
        repeats: Bool = false,
        offers: Offers
    ) -> Syntax {
        Syntax(
            option: "--\(name)",
            placeholder: placeholder,
            help: help,
            isRequired: isRequired,
            repeats: repeats,
            offers: offers
        )
    }
}

/// Something that a command is given: an `Argument`, an `Option`, a `Flag` or `ConsoleAccess`.
public protocol Parameter: Sendable {
    /// What the command's closure receives.
    associatedtype Value
    /// How it is written and read.
    var declaration: Declaration<Value> { get }
}

/// How a parameter is written and read. Only Core's own parameters make one.
public struct Declaration<Value>: Sendable {
    let syntax: [Syntax]
    let read: @Sendable (Arguments) throws -> Value
}

/// A parameter as help and completions describe it.
package struct Syntax: Hashable, Sendable {
    /// With its dashes, or `nil` for an argument.
    package var option: String?
    /// The name of the value, or `nil` for a flag.
    package var placeholder: String?
    package var help: String
    package var isRequired = false
    package var repeats = false
    /// The values that a shell can offer. Without any, it offers files.
    package var choices: [String] = []

    /// Such as `--name NAME` or `FILE…`.
    package var label: String {
        [option, placeholder].compactMap(\.self).joined(separator: " ") + (repeats ? "…" : "")
    }
}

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

/// The user's settings.
///
///     let pageSize = try settings.value(of: .pageSize)
public protocol Settings: Sendable {
    /// The value that is set now, or else the default. Throws if what is stored cannot be read.
    func value<Value>(of setting: Setting<Value>) throws(Fault) -> Value
}

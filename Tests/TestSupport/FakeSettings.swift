import CoreDomain
import Synchronization

/// Settings in memory.
///
///     let settings = FakeSettings()
///     try settings.set(.pageSize, to: "50")
public final class FakeSettings: Settings {
    private let textsByName = Mutex<[String: String]>([:])

    /// Every setting starts with its default.
    public init() {}

    /// Changes a setting as `config set` does, and refuses the same texts.
    public func set<Value>(_ setting: Setting<Value>, to text: String) throws(Fault) {
        let storedText = try setting.declaration.validate(text)
        textsByName.withLock { $0[setting.declaration.name] = storedText }
    }

    /// The value that was set, or else the default.
    public func value<Value>(of setting: Setting<Value>) -> Value {
        setting.value(from: textsByName.withLock { $0[setting.declaration.name] })
    }
}

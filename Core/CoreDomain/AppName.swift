/// The app's name, in each of the forms that it takes.
///
///     "Run `\(AppName.command) doctor`, or set \(AppName.variable("HOME"))."
public enum AppName {
    /// The name as it stands in a sentence.
    public static let title = "Satchel"

    /// The name of the executable, which is the title in lower case.
    public static var command: String { title.lowercased() }

    /// The name of one of the app's environment variables: the title in capitals, an underscore,
    /// and a suffix such as `HOME`.
    public static func variable(_ suffix: String) -> String {
        "\(title.uppercased())_\(suffix)"
    }
}

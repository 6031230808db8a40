/// The texts of the template items that a server publishes.
struct Feed: Equatable, Sendable {
    let texts: [String]
    /// Why the server could not be asked, if this is the stored copy.
    var failure: TemplateNameError?
}

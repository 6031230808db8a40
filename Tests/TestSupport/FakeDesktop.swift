import CoreFeature

/// A clipboard, a browser and an editor that only remember what they were given.
///
///     await app.press("y")
///     #expect(app.desktop.clipboard == "Ferns")
@MainActor
public final class FakeDesktop {
    /// The text that was copied last.
    public private(set) var clipboard: String?
    /// Every address that was opened, oldest first.
    public private(set) var openedLinks: [String] = []
    /// What the user does to a text in their editor.
    public var editor: (String) throws -> String = { $0 }

    package init() {}
}

extension FakeDesktop: Desktop {
    package func copy(_ text: String) {
        clipboard = text
    }

    package func openLink(_ address: String) {
        openedLinks.append(address)
    }

    package func edit(
        _ text: String,
        finish: @escaping @MainActor (Result<String, any Error>) -> Void
    ) {
        finish(Result { try editor(text) })
    }
}

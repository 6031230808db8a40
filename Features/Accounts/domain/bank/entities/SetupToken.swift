import CoreDomain

/// What the user copies from their server to connect. It works once.
struct SetupToken: Hashable, Sendable, Confidential {
    let text: String
}

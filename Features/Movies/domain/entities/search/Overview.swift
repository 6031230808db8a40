struct Overview: Equatable, Sendable {
    let films: Int
    let isOnline: Bool
}

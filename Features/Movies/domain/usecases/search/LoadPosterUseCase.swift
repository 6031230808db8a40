import CoreDomain

/// Returns a film's poster, or `nil` if there is none to show.
struct LoadPosterUseCase: Sendable {
    /// A selection that moves on within this time has fetched and decoded nothing.
    static let selectionPause = Duration.milliseconds(120)

    let posters: any PosterRepository
    let decoder: any ImageDecoder
    let keys: any KeyStore
    let settings: any Settings
    let showsPosters: Setting<Bool>
    let time: any TimeSource

    func execute(_ source: PosterSource) async -> Result<Bitmap?, MoviesError> {
        await .catching {
            // Without a key the user has not agreed to the network.
            guard decoder.isAvailable,
                try settings.value(of: showsPosters),
                let key = try await keys.key().get(),
                await time.sleep(for: Self.selectionPause),
                let file = try await imageFile(from: source, key: key)
            else { return nil }

            try Task.checkCancellation()
            return try await decoder.bitmap(from: file).get()
        }
    }

    private func imageFile(from source: PosterSource, key: TMDBKey) async throws -> [UInt8]? {
        switch source {
        case .address(let address): try await posters.imageFile(at: address).get()
        case .ids(let ids): try await posters.imageFile(ofFilm: ids, key: key).get()
        }
    }
}

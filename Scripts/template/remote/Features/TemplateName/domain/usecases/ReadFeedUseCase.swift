import CoreDomain

/// Asks the server first and keeps its answer, which then serves while the server does not.
struct ReadFeedUseCase: Sendable {
    let source: any FeedSource
    let cache: any FeedCache

    func execute() async -> Result<Feed, TemplateNameError> {
        await .catching {
            switch await source.fetch() {
            case .success(let texts):
                try await cache.replace(with: texts).get()
                return Feed(texts: texts)
            case .failure(let failure):
                let texts = try await cache.texts().get()
                guard !texts.isEmpty else { throw failure }
                return Feed(texts: texts, failure: failure)
            }
        }
    }
}

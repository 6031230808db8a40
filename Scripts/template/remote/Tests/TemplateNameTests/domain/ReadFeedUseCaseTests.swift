import TestSupport
import Testing

@testable import TemplateName

struct ReadFeedUseCaseTests {
    let cache = FakeFeedCache()

    @Test func theStoredCopyServesWhenTheServerDoesNot() async throws {
        let fresh = try await readFeed(answering: .success(["Ferns"])).get()
        let stored = try await readFeed(answering: .failure(.noServer)).get()

        #expect(fresh == Feed(texts: ["Ferns"]))
        #expect(stored == Feed(texts: ["Ferns"], failure: .noServer))
    }

    @Test func failsWhenThereIsNeitherAnAnswerNorACopy() async {
        let result = await readFeed(answering: .failure(.noServer))

        #expect(result.failure == .noServer)
    }

    private func readFeed(
        answering answer: Result<[String], TemplateNameError>
    ) async -> Result<Feed, TemplateNameError> {
        await ReadFeedUseCase(source: FakeFeedSource(answer: answer), cache: cache).execute()
    }
}

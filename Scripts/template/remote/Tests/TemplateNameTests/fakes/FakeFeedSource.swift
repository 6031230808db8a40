@testable import TemplateName

/// A server that always gives the same answer.
struct FakeFeedSource: FeedSource {
    let answer: Result<[String], TemplateNameError>

    func fetch() -> Result<[String], TemplateNameError> {
        answer
    }
}

@testable import TemplateName

/// Keeps the feed in memory.
actor FakeFeedCache: FeedCache {
    private var stored: [String] = []

    func texts() -> Result<[String], TemplateNameError> {
        .success(stored)
    }

    func replace(with texts: [String]) -> Result<Void, TemplateNameError> {
        stored = texts
        return .success(())
    }
}

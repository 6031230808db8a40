import CoreDomain

/// Why something could not be done. Nothing has changed in any of these cases.
enum TemplateNameError: FeatureError {
    case emptyText
    case textTooLong
    case notFound(TemplateItem.ID)
    // #if REMOTE
    case noServer
    // #endif
    case fault(Fault)
}

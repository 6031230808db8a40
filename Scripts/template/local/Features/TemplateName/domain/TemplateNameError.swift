import CoreDomain

enum TemplateNameError: FeatureError {
    case emptyText
    case textTooLong
    case unknown(Entry.ID)
    case fault(Fault)
}

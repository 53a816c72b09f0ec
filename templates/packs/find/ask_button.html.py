BBBB BBBB
XXXX XXXXXXXXXXXX
  BB BBBBBBBBBBBBB
    XXXXXXX XXXXXXXXXXXXX XXXXXXXXXXXXXXXXX
    XX XXXXXXXXXXXXX
       gettext(u'Asks %(site)s, over the internet.') 
        SSSS SSSSSSSSS SSSS SSS SSSSSSSSS
      
    XXXX
  BBBB
    XX XXXXXXXXXXXXXX gettext(u'This catalogue is switched off on this server.') XXXX
  BBBBB
XXXXXX
